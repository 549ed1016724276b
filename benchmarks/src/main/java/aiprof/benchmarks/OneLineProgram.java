package aiprof.benchmarks;

/** The yardstick for start-up: a Java program that prints one line. */
public final class OneLineProgram {
    private OneLineProgram() {}

    public static void main(String[] unused) {
        System.out.println("One line.");
    }
}
