/** Something that the operator has to mend. It is printed as a short message, with no stack. */
export class StartupError extends Error {}
