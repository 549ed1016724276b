package aiprof.model.mechanics.particle;

import aiprof.model.profile.game.ParticleEventType;
import aiprof.model.profile.particle.ParticleClass;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.ReferenceScope;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Compiles particle classes with all that they make, each once. */
public final class ParticleCompiler {
    private final ReferenceScope scope;
    private final Map<String, ParticleSpec> byName = new HashMap<>();
    private final Deque<ParticleSpec> unread = new ArrayDeque<>();

    public ParticleCompiler(ReferenceScope scope) {
        this.scope = scope;
    }

    /** One class by itself. The classes that it makes stay empty, and are not looked up. */
    public static ParticleSpec compileAlone(ParticleClass particle) {
        var spec = new ParticleSpec(particle.displayName());
        ParticleSpecBuilder.read(particle, spec, ParticleSpec::new);
        return spec;
    }

    /** A class that is not found gives an empty spec, with no {@link ParticleSpec#source}. */
    public ParticleSpec compile(String name) {
        ParticleSpec root = named(name);
        List<ParticleSpec> fresh = new ArrayList<>();
        while (!unread.isEmpty()) {
            ParticleSpec spec = unread.remove();
            fresh.add(spec);
            if (!spec.name().isEmpty()) {
                LookupResult<ParticleClass> lookup = scope.named(ParticleClass.class, spec.name());
                spec.knownAbsent = lookup.isAbsent();
                lookup.found().ifPresent(particle -> ParticleSpecBuilder.read(particle, spec, this::named));
            }
        }
        markWhatMatters(fresh);
        fresh.forEach(spec -> spec.plainBullet = isPlainBullet(spec));
        return root;
    }

    private ParticleSpec named(String name) {
        return byName.computeIfAbsent(name, unused -> {
            var spec = new ParticleSpec(name);
            unread.add(spec);
            return spec;
        });
    }

    /** Spreads harm, and being heard or dodged, from each class up to all that make it. */
    private static void markWhatMatters(List<ParticleSpec> fresh) {
        IdentityHashMap<ParticleSpec, List<ParticleSpec>> parents = new IdentityHashMap<>();
        for (ParticleSpec spec : fresh) {
            spec.harmful = spec.allActions().anyMatch(action -> action.damage() != null);
            spec.noticeable = spec.alertRadius > 0 || spec.dodgeRadius > 0;
            children(spec)
                    .forEach(child -> parents.computeIfAbsent(child, unused -> new ArrayList<>())
                            .add(spec));
        }
        Deque<ParticleSpec> changed = new ArrayDeque<>(parents.keySet());
        while (!changed.isEmpty()) {
            ParticleSpec child = changed.remove();
            for (ParticleSpec parent : parents.getOrDefault(child, List.of())) {
                if ((child.harmful && !parent.harmful) || (child.noticeable && !parent.noticeable)) {
                    parent.harmful |= child.harmful;
                    parent.noticeable |= child.noticeable;
                    changed.add(parent);
                }
            }
        }
    }

    private static Stream<ParticleSpec> children(ParticleSpec spec) {
        return Stream.concat(
                spec.emitters.stream().map(EmitterSpec::child),
                spec.allActions().map(ParticleAction::effect).filter(Objects::nonNull));
    }

    private static boolean isPlainBullet(ParticleSpec spec) {
        return children(spec).noneMatch(ParticleSpec::matters)
                && spec.allActions()
                        .map(ParticleAction::type)
                        .noneMatch(type -> type.steers()
                                || type == ParticleActionType.Bounce
                                || type == ParticleActionType.StickToWall
                                || type == ParticleActionType.DamageBlast)
                && spec.actions(ParticleEventType.Update).length > 0;
    }
}
