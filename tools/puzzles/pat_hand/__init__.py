"""Pat Hand's miner."""
