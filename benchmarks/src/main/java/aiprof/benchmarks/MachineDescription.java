package aiprof.benchmarks;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The hardware and software that the figures belong to. */
final class MachineDescription {
    private static final Path PROCESSORS = Path.of("/proc/cpuinfo");

    private MachineDescription() {}

    static String describe() throws IOException {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        return String.format(
                Locale.ROOT,
                "Measured on %d cores of %s with %d GB, %s and Java %s. The load average at the start was %.1f.",
                system.getAvailableProcessors(),
                processor().orElse(system.getArch()),
                system.getTotalMemorySize() >> 30,
                system.getName(),
                System.getProperty("java.version"),
                system.getSystemLoadAverage());
    }

    private static Optional<String> processor() throws IOException {
        List<String> facts = Files.isReadable(PROCESSORS) ? Files.readAllLines(PROCESSORS) : List.of();
        return facts.stream()
                .filter(line -> line.startsWith("model name"))
                .map(line -> line.substring(line.indexOf(':') + 1).strip())
                .findFirst();
    }
}
