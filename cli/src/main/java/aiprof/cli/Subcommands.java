package aiprof.cli;

import aiprof.cli.common.Command;
import aiprof.cli.common.Terminal;
import aiprof.cli.fmt.FmtCommand;
import aiprof.cli.show.ShowCommand;
import aiprof.cli.validate.ValidateCommand;
import java.util.List;

/** The subcommands, in the order of the help. Only the one that a run names is built, since each costs start-up time. */
final class Subcommands {
    static final List<String> NAMES = List.of("validate", "show", "fmt");

    private Subcommands() {}

    static Command create(String name, Terminal terminal) {
        return switch (name) {
            case "validate" -> new ValidateCommand(terminal);
            case "show" -> new ShowCommand(terminal);
            case "fmt" -> new FmtCommand(terminal);
            default -> throw new IllegalArgumentException(name);
        };
    }
}
