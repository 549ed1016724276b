package aiprof.model.workspace.names;

import aiprof.model.field.FieldNode;
import aiprof.model.field.ParticleNumber;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.ReferenceScope;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The particles through which a weapon does harm, whose fields count as the weapon's on the command line. */
public final class WeaponProjectileFinder {
    private static final Set<String> HARMFUL_ACTIONS = Set.of("DamageChar", "DamageBlast");

    private final Map<Reference.Target, CatalogEntry> particles = new LinkedHashMap<>();

    /** The particles that the weapon's tree leads to, and that hurt a character or emit one that does. */
    public WeaponProjectileFinder(FieldNode weapon, ReferenceScope scope) {
        Map<Reference.Target, CatalogEntry> reached = new LinkedHashMap<>();
        Deque<Reference.Target> open = new ArrayDeque<>(emittedBy(weapon));
        while (!open.isEmpty()) {
            Reference.Target target = open.remove();
            ResourceInstance particle = reached.containsKey(target)
                    ? null
                    : scope.find(target).found().orElse(null);
            if (particle != null) {
                reached.put(
                        target, new CatalogEntry(scope.entry(target.holder()).orElseThrow(), particle));
                open.addAll(emittedBy(particle.node()));
            }
        }
        Set<Reference.Target> harmful = new HashSet<>();
        for (int known = -1; known < harmful.size(); ) {
            known = harmful.size();
            reached.forEach((target, particle) -> {
                FieldNode root = particle.instance().node();
                if (emittedBy(root).stream().anyMatch(harmful::contains)
                        || root.walk()
                                .anyMatch(node ->
                                        HARMFUL_ACTIONS.contains(node.field().tag()))) {
                    harmful.add(target);
                }
            });
        }
        particles.putAll(reached);
        particles.keySet().retainAll(harmful);
    }

    /** Whether a field can only be meant for a weapon's projectile, among these kinds. */
    public static boolean own(FieldPath field, List<ProfileKind> others) {
        return others.stream().noneMatch(kind -> field.mayBeIn(kind.table()))
                && (field.mayBeIn(ProfileKind.PAR3.table()) || field.toString().startsWith(ProfileKind.PAR3.prefix()));
    }

    /** Nearest the muzzle first. */
    public List<CatalogEntry> all() {
        return List.copyOf(particles.values());
    }

    /** The nodes that a field selects. Emitters of sparks and smoke, and damage to walls, are passed over. */
    public List<FieldNode> resolve(FieldPath field) {
        if (particles.isEmpty()) {
            throw new UsageException(
                    field
                            + " is a field of a weapon's projectile, and no particle that does damage was found. If it is the game's, give --base.");
        }
        return field
                .resolve(
                        particles.values().stream()
                                .map(particle -> particle.instance().node())
                                .toList(),
                        node -> Stream.iterate(node.parent(), Objects::nonNull, FieldNode::parent)
                                .noneMatch(this::isHarmless))
                .stream()
                .map(WeaponProjectileFinder::throughVariable)
                .distinct()
                .toList();
    }

    public CatalogEntry holding(FieldNode node) {
        return particles.values().stream()
                .filter(particle -> particle.instance().node().equals(node.root()))
                .findFirst()
                .orElseThrow();
    }

    /** A field that names a variable has that variable's value. */
    private static FieldNode throughVariable(FieldNode node) {
        return node.value() instanceof ParticleNumber.Variable variable
                ? node.root().child("Variables").children().stream()
                        .filter(declared -> declared.key().equals(variable.name()))
                        .findFirst()
                        .map(declared -> declared.child("Value"))
                        .orElse(node)
                : node;
    }

    private boolean isHarmless(FieldNode group) {
        String tag = group.field().tag();
        return tag.equals("DamageEnvironment")
                || (tag.equals("Emitter") && emittedBy(group).stream().noneMatch(particles::containsKey));
    }

    private static List<Reference.Target> emittedBy(FieldNode tree) {
        return tree.walk()
                .filter(node -> node.field().refersTo().equals(ProfileKind.PAR3.name()))
                .flatMap(node -> Reference.Target.of(node.field(), node.value()).stream())
                .toList();
    }
}
