package aiprof.benchmarks;

/** The yardstick for start-up: a Java program that prints one line. */
public final class OneLine {
    private OneLine() {}

    public static void main(String[] unused) {
        System.out.println("One line.");
    }
}
