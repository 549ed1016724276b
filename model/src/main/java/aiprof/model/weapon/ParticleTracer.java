package aiprof.model.weapon;

import static aiprof.model.game.ParticleEventType.Create;
import static aiprof.model.game.ParticleEventType.DelayStart;
import static aiprof.model.game.ParticleEventType.HitCharacter;
import static aiprof.model.game.ParticleEventType.HitWall;
import static aiprof.model.game.ParticleEventType.Pulse;
import static aiprof.model.game.ParticleEventType.Start;
import static aiprof.model.game.ParticleEventType.Update;

import aiprof.model.game.ParticleEventType;
import aiprof.model.profile.particle.Particle;
import aiprof.model.workspace.Scope;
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

    private final Scope particles;
    private final Map<String, Optional<Projectile>> traced = new HashMap<>();
    private final Set<String> missing = new LinkedHashSet<>();
    private int depth;

    ParticleTracer(Scope particles) {
        this.particles = particles;
    }

    List<String> missing() {
        return List.copyOf(missing);
    }

    /** The effect of one shot of a particle attached to a weapon. */
    Effect firing(String name) {
        traced.put(name, Optional.empty());
        return find(name)
                .map(particle -> new EffectBuilder(new ParticleScript(particle), this::projectile)
                        .initialEmitters()
                        .event(Start)
                        .event(DelayStart)
                        .event(Pulse)
                        .build())
                .orElse(Effect.NONE);
    }

    private Optional<Projectile> projectile(String name) {
        Optional<Projectile> known = traced.get(name);
        if (known != null) {
            return known;
        }
        traced.put(name, Optional.empty());
        depth++;
        Optional<Projectile> projectile = depth > DEEPEST
                ? Optional.empty()
                : find(name)
                        .map(particle -> trace(name, new ParticleScript(particle)))
                        .filter(candidate -> candidate.effects().stream().anyMatch(Effect::isHarmful));
        depth--;
        traced.put(name, projectile);
        return projectile;
    }

    private Projectile trace(String name, ParticleScript script) {
        Supplier<EffectBuilder> effect = () -> new EffectBuilder(script, this::projectile);
        return new Projectile(
                name,
                script.flight(),
                effect.get().initialEmitters().event(Create).event(Start).build(),
                effect.get().event(Update).build(),
                effect.get().event(HitCharacter).build(),
                effect.get().event(HitWall).build(),
                effect.get().event(ParticleEventType.Lifetime).die().build());
    }

    private Optional<Particle> find(String name) {
        Optional<Particle> particle = particles.named(Particle.class, name).found();
        if (particle.isEmpty()) {
            missing.add(name);
        }
        return particle;
    }
}
