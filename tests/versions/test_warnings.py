import subprocess
import sys
import warnings

import pytest


@pytest.mark.parametrize("kind", [DeprecationWarning, FutureWarning, UserWarning])
def test_a_deprecation_is_an_error_here_and_in_any_process_started_here(kind):
    with pytest.raises(kind):
        warnings.warn("Going soon.", kind, stacklevel=1)
    code = f"import warnings; warnings.warn('Going soon.', {kind.__name__})"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stderr.split()[0]) == (1, "Traceback")
