package aiprof.model.authoring;

import aiprof.model.bind.Profile;
import aiprof.model.catalog.Catalog;
import aiprof.model.catalog.Listed;
import aiprof.model.defaults.Defaults;
import aiprof.model.moves.AnimationLibrary;
import aiprof.model.moves.TechniqueCheck;
import aiprof.model.profile.Kind;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.melee.Branch;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.particle.Particle;
import aiprof.model.profile.spawn.Spawn;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.tree.Node;
import aiprof.model.value.IntValue;
import aiprof.model.value.TextValue;
import aiprof.model.value.Value;
import aiprof.model.weapon.Emission;
import aiprof.model.weapon.Firing;
import aiprof.model.workspace.Scope;
import aiprof.model.workspace.Workspace;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Adapts a built-in default to a mod, so that its references lead to what the mod or its game really has. */
final class Template {
    private final Workspace workspace;
    private final Scope scope;
    private final Node root;
    private final String name;
    private final Map<Node, Node> changes = new HashMap<>();

    private Template(Kind kind, String name, Workspace workspace) {
        this.workspace = workspace;
        this.scope = workspace.scope();
        this.root = Defaults.instance(kind).node();
        this.name = name;
    }

    static Node of(Kind kind, String name, Workspace workspace) {
        Template template = new Template(kind, name, workspace);
        Profile profile = Defaults.instance(kind).profile();
        switch (kind) {
            case ONCC -> template.adapt((CharacterClass) profile);
            case ONWC -> template.adapt((Weapon) profile);
            case MELE -> template.adapt((MeleeProfile) profile);
            case CHAR -> template.adapt((Spawn) profile);
            default -> {}
        }
        return template.root.replacing(template.changes::get);
    }

    private void adapt(CharacterClass character) {
        if (!scope.follow(character.animations(), AnimationSet.class).exists()) {
            donorClass("").ifPresent(donor -> {
                copy(character.animations(), donor.animations());
                copy(character.variant(), donor.variant());
                copy(character.ai().meleeId(), donor.ai().meleeId());
            });
        }
    }

    /** Borrows the particle of a weapon that fires straight at constant speed, as the template assumes. */
    private void adapt(Weapon weapon) {
        TextValue particle = weapon.particles().get(0).particleClass();
        if (scope.named(Particle.class, particle.or("")).exists()) {
            return;
        }
        for (Listed listed : Catalog.of(workspace, List.of(Kind.ONWC)).inForce()) {
            Optional<Firing> firing = Firing.of((Weapon) listed.instance().profile(), 0, scope);
            Optional<Emission> shot = firing.flatMap(Firing::shot)
                    .filter(emission -> emission.whySpeedVaries().isEmpty()
                            && emission.projectile().flight().gravity() == 0);
            if (shot.isPresent()) {
                copy(particle, firing.orElseThrow().attachment().particleClass());
                set(weapon.firingModes().get(0).predictionSpeed(), (float)
                        shot.get().speed().mean());
                return;
            }
        }
    }

    private void adapt(MeleeProfile profile) {
        donorClass(profile.characterClass().or("")).ifPresent(owner -> {
            set(profile.characterClass(), owner.displayName());
            AnimationLibrary library = AnimationLibrary.of(owner, scope);
            for (Branch branch : Branch.values()) {
                Node list = profile.node().child(branch.tag());
                List<Node> playable = profile.techniques(branch).stream()
                        .filter(technique -> TechniqueCheck.of(technique, library)
                                .never(branch)
                                .isEmpty())
                        .map(technique -> technique.node().replacing(node -> null))
                        .toList();
                changes.put(list, Node.branch(list.field(), list.place(), playable));
            }
        });
    }

    private void adapt(Spawn spawn) {
        Optional<CharacterClass> owner = donorClass(spawn.characterClass().or(""));
        owner.ifPresent(found -> set(spawn.characterClass(), found.displayName()));
        setId(
                spawn.profileIds().combatId(),
                Kind.CMBT,
                owner.map(found -> found.ai().combatId()));
        setId(
                spawn.profileIds().meleeId(),
                Kind.MELE,
                owner.map(found -> found.ai().meleeId()));
    }

    /** The profile of the same name, or else the one that the class suggests, or else the first. */
    private void setId(IntValue field, Kind kind, Optional<IntValue> suggested) {
        Catalog.of(workspace, List.of(kind)).inForce().stream()
                .filter(listed -> listed.number().isPresent())
                .min(Comparator.comparing((Listed listed) -> !listed.name().equals(name))
                        .thenComparing(listed ->
                                !suggested.orElse(field).is(listed.number().getAsInt())))
                .ifPresent(listed -> set(field, (long) listed.number().getAsInt()));
    }

    /** The class of the same name, or else the usual one, or else the first. */
    private Optional<CharacterClass> donorClass(String usual) {
        return Stream.concat(Stream.of(name, usual), scope.names(Kind.ONCC).stream())
                .flatMap(candidate -> scope.named(CharacterClass.class, candidate).found().stream())
                .findFirst();
    }

    private void copy(Value field, Value from) {
        Object value = from.node().value();
        if (value != null && !from.toString().startsWith("#")) {
            set(field, value);
        }
    }

    private void set(Value field, Object value) {
        changes.put(field.node(), field.node().withValue(value));
    }
}
