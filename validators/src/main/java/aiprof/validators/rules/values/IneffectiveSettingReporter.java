package aiprof.validators.rules.values;

import aiprof.model.field.FieldValue;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.facts.BaseGameValueFinder;
import java.util.stream.Stream;

/** Reports settings with no effect. Stock files have many, so notes are given only on request or for edited values. */
record IneffectiveSettingReporter(BaseGameValueFinder originals, FindingCollector reporter) {
    /** Reports a setting with no effect. The causes are other values whose edit may have disabled it. */
    void idle(FieldValue setting, String message, String help, FieldValue... causes) {
        if (reporter.isRequested()
                || Stream.concat(Stream.of(setting), Stream.of(causes))
                        .anyMatch(value -> originals.ifEdited(value).isPresent())) {
            reporter.note(setting, message).help(help);
        }
    }
}
