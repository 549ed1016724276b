package aiprof.validators.rules.values;

import aiprof.model.value.Value;
import aiprof.validators.facts.Originals;
import aiprof.validators.rule.Reporter;
import java.util.stream.Stream;

/** Reports settings with no effect. Stock files have many, so notes are given only on request or for edited values. */
record Mentions(Originals originals, Reporter reporter) {
    /** Reports a setting with no effect. The causes are other values whose edit may have disabled it. */
    void idle(Value setting, String message, String help, Value... causes) {
        if (reporter.isRequested()
                || Stream.concat(Stream.of(setting), Stream.of(causes))
                        .anyMatch(value -> originals.ifEdited(value).isPresent())) {
            reporter.note(setting, message).help(help);
        }
    }
}
