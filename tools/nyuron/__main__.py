import sys

from nyuron.cli import main

sys.exit(main())
