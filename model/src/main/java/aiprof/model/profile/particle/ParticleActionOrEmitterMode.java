package aiprof.model.profile.particle;

import aiprof.model.field.FieldGroup;
import aiprof.model.field.FieldNode;
import aiprof.model.field.FieldValue;
import aiprof.model.field.ParticleNumberValue;

/** A particle action or an emitter mode. Its parameters are declared in {@code calls.tsv}, not in a class for each. */
public final class ParticleActionOrEmitterMode extends FieldGroup {
    static ParticleActionOrEmitterMode of(FieldNode node) {
        ParticleActionOrEmitterMode call = new ParticleActionOrEmitterMode();
        call.attach(node);
        return call;
    }

    /** Its tag, such as {@code DamageChar} or {@code Uniform}. */
    public String name() {
        return node().field().tag();
    }

    public boolean is(String name) {
        return name().equals(name);
    }

    /** A numeric parameter, which the call must declare. */
    public ParticleNumberValue parameter(String tag) {
        return (ParticleNumberValue) FieldValue.of(node().child(tag));
    }
}
