package aiprof.validators.rules.animations;

import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.AnimationAttack;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.AttackRule;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Reports more than two blows active on one frame, which is the game's limit. */
public final class OverlappingBlows extends AttackRule {
    private static final int MOST_AT_ONCE = 2;

    @Override
    protected void check(Animation animation, ReferenceScope scope, FindingCollector collector) {
        List<AnimationAttack> attacks = animation.blows().stream()
                .filter(attack -> attack.start().isAtMost(attack.end().orNaN()))
                .sorted(Comparator.comparingInt(attack -> attack.start().get()))
                .toList();
        List<AnimationAttack> active = new ArrayList<>();
        for (AnimationAttack attack : attacks) {
            active.removeIf(earlier -> earlier.end().isBelow(attack.start()));
            if (active.size() == MOST_AT_ONCE) {
                FindingBuilder builder = collector
                        .crash(
                                attack.start(),
                                "Three attacks are active on frame %s. The game has room for two, and the third corrupts its memory.",
                                attack.start())
                        .help("Start this one later, or merge two of them.");
                active.forEach(other -> builder.alsoAt(other.start(), "active until frame %s", other.end()));
                return;
            }
            active.add(attack);
        }
    }
}
