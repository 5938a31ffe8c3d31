"""Benchmarks: each figure beside its target."""
