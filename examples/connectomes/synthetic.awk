# A synthetic cohort, to show the study's steps.  It is no data: each matrix is noise on a
# made-up brain in which near regions are joined more strongly, and sex and age play no part.
BEGIN {
	srand(seed)
	regions = 114
	for (i = 0; i < regions; i++)
		for (axis = 0; axis < 3; axis++)
			at[i, axis] = rand()
	for (i = 0; i < regions; i++)
		print at[i, 0], at[i, 1], at[i, 2] >(folder "/centroids.txt")
	print "participant_id\tsex\tage"
	for (person = 1; person <= people; person++) {
		id = sprintf("sub-synthetic%03d", person)
		print id "\t" (person % 2 ? "F" : "M") "\t" int(7 + 79 * rand())
		for (i = 0; i < regions; i++) {
			row = ""
			for (j = 0; j < regions; j++) {
				apart = sqrt((at[i, 0] - at[j, 0]) ^ 2 + (at[i, 1] - at[j, 1]) ^ 2 + (at[i, 2] - at[j, 2]) ^ 2)
				row = row (j ? "," : "") (j > i ? int(exp(8 * rand() - 7 * apart)) : 0)
			}
			print row >(folder "/" id ".csv")
		}
		close(folder "/" id ".csv")
	}
}
