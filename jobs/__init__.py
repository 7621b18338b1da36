"""Jobs, legs, the interlude, scavenging, homecoming, clients, and the dashboard."""
