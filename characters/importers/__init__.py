"""Character files: those of Foundry and D&D Beyond, and Legwork's own."""
