#!/usr/bin/env python
from legwork.cli import main

if __name__ == "__main__":
    main()
