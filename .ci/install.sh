# How the stages install what they need beyond Rust.

# Tools that take minutes to install are kept outside the checkout.
tools="${XDG_CACHE_HOME:-$HOME/.cache}/cards-ci"
mkdir -p "$tools"

from_debian() {
    apt-get update
    apt-get install --yes "$@"
}

from_conda_forge() {
    local folder=$1
    shift
    [ -d "$folder/bin" ] || micromamba create --quiet --yes --prefix "$folder" --channel conda-forge "$@"
}

# Enters a Python environment that has the packages in this requirements file.
use_python() {
    python3 -c 'import ensurepip, venv' 2>/dev/null || from_debian python3 python3-venv
    python3 -m venv target/python
    source target/python/bin/activate
    pip install --quiet --disable-pip-version-check --requirement "$1"
}
