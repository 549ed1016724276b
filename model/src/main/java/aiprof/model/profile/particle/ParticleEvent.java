package aiprof.model.profile.particle;

import aiprof.model.bind.Part;
import aiprof.model.game.ParticleEventType;
import java.util.List;

/** A particle's actions for one type of event. */
public final class ParticleEvent extends Part {
    public ParticleEventType type() {
        return ParticleEventType.valueOf(node().field().tag());
    }

    public List<ParticleCall> actions() {
        return node().children().stream().map(ParticleCall::of).toList();
    }
}
