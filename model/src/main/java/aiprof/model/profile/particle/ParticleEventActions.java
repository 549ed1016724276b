package aiprof.model.profile.particle;

import aiprof.model.field.FieldGroup;
import aiprof.model.profile.game.ParticleEventType;
import java.util.List;

/** A particle's actions for one type of event. */
public final class ParticleEventActions extends FieldGroup {
    public ParticleEventType type() {
        return ParticleEventType.valueOf(node().field().tag());
    }

    public List<ParticleActionOrEmitterMode> actions() {
        return node().children().stream().map(ParticleActionOrEmitterMode::of).toList();
    }
}
