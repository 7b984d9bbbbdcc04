# Keeps the two groups that the paper compares, from a report of gc-score: those of the column
# named by -v sex=NAME, or ages 7 to 30 and 55 to 85 in the column named by -v age=NAME.
BEGIN { FS = OFS = "\t" }

# A report writes a space in a name as %20.  Letter case does not count, as in tab-fit.
NR == 1 {
	for (i = 1; i <= NF; i++)
		at[tolower($i)] = i
	column = tolower(sex age)
	gsub(/ /, "%20", column)
	if (!(column in at)) {
		print "groups.awk: the subjects have no column " sex age "; set " (age ? "AGE" : "SEX") >"/dev/stderr"
		exit 1
	}
	print "id", "lengths", "group", "gc_gsp"
	next
}

{
	group = $at[column]
	if (age)
		group = group + 0 >= 7 && group + 0 <= 30 ? "7:30" : group + 0 >= 55 && group + 0 <= 85 ? "55:85" : "NA"
	if (group != "NA" && group != "")
		print $at["id"], $at["lengths"], group, $at["gc_gsp"]
}
