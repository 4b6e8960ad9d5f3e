/** The exit code for what is the user's to mend. */
export const MISTAKE = 2;
