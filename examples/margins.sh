# shellcheck shell=bash
# Verdicts that allow for chance, for studies that have sourced findings.sh.

# judge: reads lines "MARGIN ERROR PUBLISHED|MEASURED".  The margin is by how much the claim holds,
# and is negative if it fails.  Within two standard errors of 0 there is no verdict.
judge() {
	local margin error text
	while read -r margin error text; do
		awk -v margin="$margin" -v error="$error" -v measured="${text#*|}" 'BEGIN {
			print (margin > 2 * error ? 1 : margin < -2 * error ? 0 : "?"), measured
		}' | finding "${text%%|*}"
	done
}
