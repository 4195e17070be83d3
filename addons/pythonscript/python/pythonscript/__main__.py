import sys

from pythonscript.cli import main

sys.exit(main())
