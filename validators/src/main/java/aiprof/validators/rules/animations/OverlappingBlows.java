package aiprof.validators.rules.animations;

import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.Blow;
import aiprof.model.workspace.Scope;
import aiprof.validators.rule.AttackRule;
import aiprof.validators.rule.Draft;
import aiprof.validators.rule.Reporter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Reports more than two blows active on one frame, which is the game's limit. */
public final class OverlappingBlows extends AttackRule {
    private static final int MOST_AT_ONCE = 2;

    public OverlappingBlows() {
        super("overlapping-blows");
    }

    @Override
    protected void check(Animation animation, Scope scope, Reporter reporter) {
        List<Blow> blows = animation.blows().stream()
                .filter(blow -> blow.start().isAtMost(blow.end().orNaN()))
                .sorted(Comparator.comparingInt(blow -> blow.start().get()))
                .toList();
        List<Blow> active = new ArrayList<>();
        for (Blow blow : blows) {
            active.removeIf(earlier -> earlier.end().isBelow(blow.start()));
            if (active.size() == MOST_AT_ONCE) {
                Draft draft = reporter.crash(
                                blow.start(),
                                "Three attacks are active on frame %s. The game has room for two, and the third corrupts its memory.",
                                blow.start())
                        .help("Start this one later, or merge two of them.");
                active.forEach(other -> draft.alsoAt(other.start(), "active until frame %s", other.end()));
                return;
            }
            active.add(blow);
        }
    }
}
