"""Measures Legwork over HTTP, beside a bare Django view. See docs/performance.md."""
