package aiprof.validators.rules.levels;

import aiprof.model.profile.level.Conversation;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import java.util.List;

/** A conversation whose rewards and whose giving lines do not match. */
public final class RewardNotGiven extends ProfileRule<Conversation> {
    @Override
    protected void check(Conversation talk, ReferenceScope scope, FindingCollector collector) {

        List<Conversation.DialogLine> giving = talk.lines().stream()
                .filter(line -> line.flags().has(Conversation.LineFlag.GiveItems))
                .toList();
        boolean noneGives = LevelObjectQueries.hasWholeList(talk, "DialogLines", scope)
                && talk.lines().stream().allMatch(line -> line.flags().lacks(Conversation.LineFlag.GiveItems));
        if (noneGives && talk.rewards().hasAny()) {
            collector
                    .warning(talk.rewards(), "%s has rewards, but no line with GiveItems. Nothing is given.", talk)
                    .help("Add GiveItems to the Flags of one line.");
        } else if (!giving.isEmpty() && talk.rewards().isEmpty()) {
            collector
                    .note(
                            giving.get(0).flags(),
                            "This line gives items, but %s has no rewards. The AI holds out an empty hand.",
                            talk)
                    .help("Fill in Rewards, or remove GiveItems.");
        } else if (giving.size() > 1) {
            collector
                    .note(
                            giving.get(1).flags(),
                            "This is a second line with GiveItems, so the rewards can be given twice.")
                    .alsoAt(giving.get(0).flags(), "the first")
                    .help("Keep GiveItems on one line.");
        }
    }
}
