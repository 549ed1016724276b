package aiprof.simulator.scene;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.JaxbBinder;
import aiprof.model.mechanics.fighter.ScriptedCharacterChanges;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.game.CombatBehavior;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.simulator.mind.oni.OniMindSpec;
import aiprof.simulator.world.BodySpec;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.gun.AnimationDurations;
import aiprof.simulator.world.gun.WeaponSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A character of the sample game, with some of its fields changed. */
public record Cast(Workspace game, List<FieldNode> roots) {
    private static final String EVERY_SLOT = "LongRange MediumRange ShortRange MediumRetreat LongRetreat";

    public static Cast of(String name) {
        return of(Workspaces.game(), name);
    }

    /** The character, over a game in which one particle's text has been edited. */
    public static Cast withParticle(String name, String particle, UnaryOperator<String> edit) {
        String file = "BINA3RAP" + particle + ".xml";
        return new Cast(Workspaces.overGame(file, edit.apply(TestData.read(TestData.level0(file)))), of(name).roots);
    }

    /** The pistol guard, with one of the armoury's weapons. */
    public static Cast armedWith(String weapon) {
        return armedFrom(Workspaces.armoury(), weapon);
    }

    public static Cast armedFrom(Workspace mod, String weapon) {
        var roots = new ArrayList<>(of("guard_pistol").roots);
        roots.set(
                3,
                mod.scope()
                        .named(WeaponClass.class, weapon)
                        .found()
                        .orElseThrow()
                        .node());
        return new Cast(mod, roots);
    }

    private static Cast of(Workspace game, String name) {
        CharacterSpawn spawn = game.profiles(CharacterSpawn.class).stream()
                .filter(each -> each.displayName().equals(name))
                .findFirst()
                .orElseThrow();
        ReferenceScope scope = game.scopeOf(spawn);
        var roots = new ArrayList<FieldNode>();
        roots.add(spawn.node().root());
        roots.add(scope.named(CharacterClass.class, spawn.characterClass().or(""))
                .found()
                .orElseThrow()
                .node());
        roots.add(scope.combatProfile(spawn.profileIds().combatId().get())
                .found()
                .orElseThrow()
                .node()
                .root());
        spawn.weaponName()
                .flatMap(weapon -> scope.named(WeaponClass.class, weapon).found())
                .ifPresent(weapon -> roots.add(weapon.node()));
        return new Cast(game, roots);
    }

    /** Each change is FIELD=VALUE. */
    public Cast with(String... changes) {
        List<FieldNode> changed = roots;
        for (String change : changes) {
            OptionalInt skill = roots.size() > 3
                    ? OptionalInt.of(weapon().firingModes().get(0).skillIndex().get())
                    : OptionalInt.empty();
            changed = FieldAssignment.parse(change).applyTo(changed, skill);
        }
        return new Cast(game, changed);
    }

    /** Has the behaviour at every range. */
    public Cast behaving(CombatBehavior behavior) {
        return with(Stream.of(EVERY_SLOT.split(" "))
                .map(slot -> "Behaviors/" + slot + "=" + behavior)
                .toArray(String[]::new));
    }

    /** Shoots with no group error, no cone beyond the weapon's own, and no recoil. */
    public Cast steady() {
        return with("ShotGroupError=0", "ShootingInaccuracyMultiplier=0", "RecoilCompensation=1");
    }

    public OniMindSpec spec(Difficulty difficulty, Assumptions assumptions) {
        return OniMindSpec.of(
                characterClass(),
                JaxbBinder.bind(roots.get(2).child(Field.OBJECT_BODY), CombatProfile.class),
                JaxbBinder.bind(roots.get(0).child(Field.OBJECT_BODY), CharacterSpawn.class),
                ScriptedCharacterChanges.NONE,
                roots.size() > 3 ? weaponSpec(assumptions) : null,
                new AnimationDurations(AnimationLibrary.of(
                        characterClass(), Workspaces.armoury().scope())),
                difficulty,
                assumptions);
    }

    public WeaponSpec weaponSpec(Assumptions assumptions) {
        return WeaponSpec.of(weapon(), game.scope(), assumptions);
    }

    public BodySpec physique(Assumptions assumptions) {
        BodySpec plain = BodySpec.plain(1, assumptions);
        CharacterClass body = characterClass();
        var traits = new BodySpec.Traits(
                body.health().get(), 0, body.ai().rotationSpeed().get(), 60, 100, false);
        return new BodySpec(traits, plain.jump(), plain.movements());
    }

    private CharacterClass characterClass() {
        return JaxbBinder.bind(roots.get(1), CharacterClass.class);
    }

    private WeaponClass weapon() {
        return JaxbBinder.bind(roots.get(3), WeaponClass.class);
    }
}
