package aiprof.validators.rules.values;

import aiprof.model.field.Field;
import aiprof.model.field.FieldValue;
import aiprof.model.field.FlagsValue;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.game.AiFlag;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.BaseGameValueFinder;
import aiprof.validators.rule.facts.UsedProfileValues;
import java.util.Optional;

/** Fields that the game never reads. Every export has them, so they are mentioned only on request or when edited. */
public final class DeadField implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        if (!collector.isRequested() && !workspace.hasBase()) {
            return;
        }
        BaseGameValueFinder game = new BaseGameValueFinder(workspace);
        for (FieldValue value : UsedProfileValues.of(workspace, Field::isDead)) {
            Optional<String> original = game.ifEdited(value);
            if ((original.isPresent() || collector.isRequested()) && !isSwitchedByZero(value, original)) {
                String edit = original.map(text -> " was changed from " + text + ", but")
                        .orElse("");
                collector
                        .note(value, "%s%s has no effect in the game.", value.tag(), edit)
                        .help(value.node().field().meaning());
            }
        }
        for (CharacterClass character : workspace.profiles(CharacterClass.class)) {
            FlagsValue<AiFlag> flags = character.ai().flags();
            boolean added = game.ifEdited(flags)
                    .filter(text -> !text.contains(AiFlag.NotUsed.name()))
                    .isPresent();
            if (flags.has(AiFlag.NotUsed) && (added || collector.isRequested())) {
                collector
                        .note(flags, "The flag NotUsed has no effect in the game.")
                        .help("RunPickupChance sets how often the AI picks a gun up on the run.");
            }
        }
    }

    /** Only the size of {@code LostContactDelay} is dead: the game does test it for 0. */
    private static boolean isSwitchedByZero(FieldValue value, Optional<String> original) {
        return value.tag().equals("LostContactDelay")
                && (value.toString().equals("0") || original.equals(Optional.of("0")));
    }
}
