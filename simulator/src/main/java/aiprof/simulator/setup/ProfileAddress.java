package aiprof.simulator.setup;

/**
 * One profile as the command line names it.
 *
 * @param name empty where a file is meant whole
 * @param file the file that holds it; empty where it goes by name alone
 * @param copy the copy of the mod that it comes from; empty for the usual one
 */
record ProfileAddress(String name, String file, String copy) {}
