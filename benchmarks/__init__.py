"""Speed and memory, as ratios in one run. `make bench` runs `python -m benchmarks`."""
