import sys

from tools.catalogue.gathering import POT, ROOT, gather

text, faults = gather(ROOT)
if faults:
    sys.exit("\n".join(faults))
POT.write_text(text, encoding="utf-8", newline="\n")
print(f"Wrote {POT.relative_to(ROOT)}.")
