package aiprof.validators.rule;

import aiprof.model.field.FieldNode;
import aiprof.model.profile.animation.Animation;

/** A rule that checks each animation that has an attack. Most have none, and so need no JAXB binding. */
public abstract class AttackRule extends ProfileRule<Animation> {
    @Override
    public final boolean concerns(FieldNode root) {
        return !root.child("Attacks").children().isEmpty();
    }
}
