package aiprof.validators.rules.values;

import aiprof.model.value.Value;
import aiprof.validators.facts.Originals;
import aiprof.validators.rule.Reporter;
import java.util.stream.Stream;

/** Notes about settings with no effect. Stock files are full of them, so they are given on request or where one was edited. */
record Mentions(Originals originals, Reporter reporter) {
    /** The causes are other values whose edit can have made the setting idle. */
    void idle(Value setting, String message, String help, Value... causes) {
        if (reporter.isRequested()
                || Stream.concat(Stream.of(setting), Stream.of(causes))
                        .anyMatch(value -> originals.ifEdited(value).isPresent())) {
            reporter.note(setting, message).help(help);
        }
    }
}
