# shellcheck shell=bash
# Bash completion for hypnet's programs.  Options and their choices come from --help, and so from
# each program's own table of options.  This file is loaded under each program's name.

_hypnet() {
	local words=''
	if [[ $2 == -* ]]; then
		words=$("$1" --help | sed -n 's/^  \(-., \|    \)\(--[a-z-]*\).*/\2/p')
	elif [[ $3 == --* ]]; then
		words=$("$1" --help | awk -v option="$3" '$1 == option && gsub(/\|/, " ", $2) { print $2 }')
	elif [ "$COMP_CWORD" = 1 ]; then
		words=$("$1" --help | awk 'NR == 1 && gsub(/\|/, " ", $4) { print $4 }')
	fi
	mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}

complete -o default -F _hypnet "${BASH_SOURCE[0]##*/}"
