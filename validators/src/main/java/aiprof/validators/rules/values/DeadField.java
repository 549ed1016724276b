package aiprof.validators.rules.values;

import aiprof.model.field.Field;
import aiprof.model.game.AiFlag;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.value.FlagsValue;
import aiprof.model.value.Value;
import aiprof.model.workspace.Workspace;
import aiprof.validators.facts.LiveValues;
import aiprof.validators.facts.Originals;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Rule;
import java.util.Optional;

/** Fields that the game never reads. Every export has them, so they are mentioned only on request or when edited. */
public final class DeadField implements Rule {

    @Override
    public String id() {
        return "dead-field";
    }

    @Override
    public void check(Workspace workspace, Reporter reporter) {
        if (!reporter.isRequested() && !workspace.hasBase()) {
            return;
        }
        Originals originals = new Originals(workspace);
        for (Value value : LiveValues.of(workspace, Field::isDead)) {
            Optional<String> original = originals.ifEdited(value);
            if (original.isPresent() || reporter.isRequested()) {
                String edit = original.map(text -> " was changed from " + text + ", but")
                        .orElse("");
                reporter.note(value, "%s%s has no effect in the game.", value.tag(), edit)
                        .help(value.node().field().meaning());
            }
        }
        for (CharacterClass character : workspace.profiles(CharacterClass.class)) {
            FlagsValue<AiFlag> flags = character.ai().flags();
            boolean added = originals
                    .ifEdited(flags)
                    .filter(text -> !text.contains(AiFlag.NotUsed.name()))
                    .isPresent();
            if (flags.has(AiFlag.NotUsed) && (added || reporter.isRequested())) {
                reporter.note(flags, "The flag NotUsed has no effect in the game.")
                        .help("RunPickupChance sets how often the AI picks a gun up on the run.");
            }
        }
    }
}
