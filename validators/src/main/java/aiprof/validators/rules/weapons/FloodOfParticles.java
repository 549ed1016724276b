package aiprof.validators.rules.weapons;

import aiprof.model.field.FieldNode;
import aiprof.model.field.Located;
import aiprof.model.mechanics.particle.ParticleCompiler;
import aiprof.model.mechanics.particle.RunawayParticleEmitter;
import aiprof.model.profile.particle.ParticleClass;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import aiprof.validators.rule.facts.FiringModeParticleTrace;
import aiprof.validators.rule.facts.ParticleFacts;
import aiprof.validators.rule.facts.UnreplacedBaseProfiles;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reports an emitter that makes more particles than the game can play. */
public final class FloodOfParticles implements Rule {

    @Override
    public String id() {
        return "particle-flood";
    }

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        Set<FieldNode> reported = new HashSet<>();
        for (FiringModeParticleTrace trace : FiringModeParticleTrace.all(workspace)) {
            trace.firing().flood().ifPresent(flood -> {
                boolean ownParticle = UnreplacedBaseProfiles.isInMod(workspace, flood.place());
                Located place = ownParticle
                        ? flood.place()
                        : trace.firing().attachment().particleClass();
                if ((ownParticle || trace.weaponInMod()) && isMeant(workspace, flood) && reported.add(place.node())) {
                    collector
                            .error(place, "%s Firing %s floods the game.", flood.cause(), trace.weapon())
                            .help("%s", flood.remedy());
                }
            });
        }
        for (ParticleClass particle : workspace.profiles(ParticleClass.class)) {
            List<RunawayParticleEmitter> floods = particle.emitters().isEmpty()
                    ? List.of()
                    : RunawayParticleEmitter.endlessEmitters(ParticleCompiler.compileAlone(particle), true);
            for (RunawayParticleEmitter flood : floods) {
                if (isMeant(workspace, flood) && reported.add(flood.place().node())) {
                    collector
                            .warning(flood.place(), "%s It floods the game once it is started.", flood.cause())
                            .help("%s", flood.remedy());
                }
            }
        }
    }

    private static boolean isMeant(Workspace workspace, RunawayParticleEmitter flood) {
        return ParticleFacts.isReadWhole(workspace, flood.place());
    }
}
