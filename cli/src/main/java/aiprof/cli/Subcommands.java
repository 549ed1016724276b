package aiprof.cli;

import aiprof.cli.common.Command;
import aiprof.cli.common.Terminal;
import aiprof.cli.validate.ValidateCommand;
import java.util.List;

/** The subcommands, in the order of the help. Only the one that a run names is built, since each costs start-up time. */
final class Subcommands {
    static final List<String> NAMES = List.of("validate");

    private Subcommands() {}

    static Command create(String name, Terminal terminal) {
        return switch (name) {
            case "validate" -> new ValidateCommand(terminal);
            default -> throw new IllegalArgumentException(name);
        };
    }
}
