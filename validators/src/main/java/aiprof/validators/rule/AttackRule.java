package aiprof.validators.rule;

import aiprof.model.profile.animation.Animation;
import aiprof.model.tree.Node;

/** A rule that looks at each animation that has an attack. Most have none, and need not be bound for it. */
public abstract class AttackRule extends ProfileRule<Animation> {
    protected AttackRule(String id) {
        super(id, Animation.class);
    }

    @Override
    public final boolean concerns(Node root) {
        return !root.child("Attacks").children().isEmpty();
    }
}
