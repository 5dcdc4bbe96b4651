"""stand_in.py DIR: puts constants in place of Coder's provider in every .tf file below DIR, as the recorder does."""

import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "recorders"))
from terraform import CoderStandIn

for path in Path(sys.argv[1]).rglob("*.tf"):
    path.write_text(CoderStandIn().rewrite(path.read_text(), "start"))
