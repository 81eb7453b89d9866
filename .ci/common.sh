# What the scripts in this folder share.

started=${started:-$(date +%s)}
export started

step() { printf '\n== [%ds] %s\n' $(($(date +%s) - started)) "$*"; }

fail() {
	printf '%s\n' "$@" >&2
	exit 1
}

# sources lists the files that are committed or about to be, each ending in NUL.
sources() {
	git ls-files -z --cached --others --exclude-standard -- "$@" |
		while IFS= read -r -d '' file; do
			if [[ -f $file ]]; then printf '%s\0' "$file"; fi
		done
}
