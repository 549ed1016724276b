package aiprof.model.mechanics.weapon;

import static aiprof.model.profile.game.ParticleEventType.Create;
import static aiprof.model.profile.game.ParticleEventType.DelayStart;
import static aiprof.model.profile.game.ParticleEventType.HitCharacter;
import static aiprof.model.profile.game.ParticleEventType.HitWall;
import static aiprof.model.profile.game.ParticleEventType.Pulse;
import static aiprof.model.profile.game.ParticleEventType.Start;
import static aiprof.model.profile.game.ParticleEventType.Update;

import aiprof.model.profile.game.ParticleEventType;
import aiprof.model.profile.particle.ParticleClass;
import aiprof.model.workspace.ReferenceScope;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Follows emitters from particle to particle, keeping those that do damage. Stops at cycles. */
final class ParticleTracer {
    private static final int DEEPEST = 16;

    private final ReferenceScope particles;
    private final Map<String, Optional<ProjectileSpec>> traced = new HashMap<>();
    private final Set<String> missing = new LinkedHashSet<>();
    private int depth;

    ParticleTracer(ReferenceScope particles) {
        this.particles = particles;
    }

    List<String> missing() {
        return List.copyOf(missing);
    }

    /** The effect of one shot of a particle attached to a weapon. */
    ParticleEffect firing(String name) {
        traced.put(name, Optional.empty());
        return find(name)
                .map(particle -> new ParticleEffectBuilder(new ParticleScript(particle), this::projectile)
                        .initialEmitters()
                        .event(Start)
                        .event(DelayStart)
                        .event(Pulse)
                        .build())
                .orElse(ParticleEffect.NONE);
    }

    private Optional<ProjectileSpec> projectile(String name) {
        Optional<ProjectileSpec> known = traced.get(name);
        if (known != null) {
            return known;
        }
        traced.put(name, Optional.empty());
        depth++;
        Optional<ProjectileSpec> projectile = depth > DEEPEST
                ? Optional.empty()
                : find(name)
                        .map(particle -> trace(name, new ParticleScript(particle)))
                        .filter(candidate -> candidate.effects().stream().anyMatch(ParticleEffect::isHarmful));
        depth--;
        traced.put(name, projectile);
        return projectile;
    }

    private ProjectileSpec trace(String name, ParticleScript script) {
        Supplier<ParticleEffectBuilder> effect = () -> new ParticleEffectBuilder(script, this::projectile);
        return new ProjectileSpec(
                name,
                script.projectileMotion(),
                effect.get().initialEmitters().event(Create).event(Start).build(),
                effect.get().event(Update).build(),
                effect.get().event(HitCharacter).build(),
                effect.get().event(HitWall).build(),
                effect.get().event(ParticleEventType.Lifetime).die().build());
    }

    private Optional<ParticleClass> find(String name) {
        Optional<ParticleClass> particle =
                particles.named(ParticleClass.class, name).found();
        if (particle.isEmpty()) {
            missing.add(name);
        }
        return particle;
    }
}
