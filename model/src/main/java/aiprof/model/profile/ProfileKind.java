package aiprof.model.profile;

import aiprof.model.field.Field;
import aiprof.model.field.FieldTableBuilder;
import aiprof.model.field.Profile;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.arena.Arena;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.character.CharacterVariant;
import aiprof.model.profile.character.VariantList;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.embedded.AimingScreens;
import aiprof.model.profile.embedded.BodyPartImpacts;
import aiprof.model.profile.embedded.BodyPartMaterials;
import aiprof.model.profile.embedded.BodySet;
import aiprof.model.profile.embedded.BodyTextures;
import aiprof.model.profile.embedded.ImpactTable;
import aiprof.model.profile.embedded.Mesh;
import aiprof.model.profile.embedded.MeshIndices;
import aiprof.model.profile.embedded.MeshNormals;
import aiprof.model.profile.embedded.MeshPoints;
import aiprof.model.profile.embedded.MeshTextureCoordinates;
import aiprof.model.profile.embedded.ObjectHeader;
import aiprof.model.profile.embedded.ParticleTable;
import aiprof.model.profile.level.CharacterSetupList;
import aiprof.model.profile.level.Conversation;
import aiprof.model.profile.level.Door;
import aiprof.model.profile.level.LaserTripwire;
import aiprof.model.profile.level.LevelConsole;
import aiprof.model.profile.level.LevelDefinition;
import aiprof.model.profile.level.LevelFlag;
import aiprof.model.profile.level.PatrolPath;
import aiprof.model.profile.level.PlacedWeapon;
import aiprof.model.profile.level.TriggerVolume;
import aiprof.model.profile.level.Turret;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.particle.ParticleClass;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.profile.weapon.WeaponClass;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The kinds of profile that aiprof has a field table for, named by their tags. All that differs by kind is stated here. */
public enum ProfileKind {
    ONCC(CharacterClass.class, "character class", Storage.INSTANCE, "character"),
    ONWC(WeaponClass.class, "weapon", Storage.INSTANCE, "weapon"),
    CMBT(CombatProfile.class, "combat profile", Storage.GLOBAL_LIST, "combat", "Combat", "CombatId"),
    MELE(MeleeProfile.class, "melee profile", Storage.GLOBAL_LIST, "melee", "Melee Profile", "MeleeId"),
    CHAR(CharacterSpawn.class, "character", Storage.LEVEL_LIST, "spawn", "Character", ""),
    TRAC(AnimationSet.class, "animation set", Storage.LINK_LIST),
    ONCV(CharacterVariant.class, "variant", Storage.INSTANCE),
    ONVL(VariantList.class, "variant list", Storage.LINK_LIST),
    TRAM(Animation.class, "animation", Storage.SECTIONS),
    PAR3(ParticleClass.class, "particle", Storage.SECTIONS),
    PATR(PatrolPath.class, "patrol path", Storage.LEVEL_LIST, "patrol", "Patrol Path", "PatrolId"),
    FLAG(LevelFlag.class, "flag", Storage.LEVEL_LIST, "", "Flag", "FlagId"),
    NEUT(Conversation.class, "conversation", Storage.LEVEL_LIST, "", "Neutral", "NeutralId"),
    CONS(LevelConsole.class, "console", Storage.LEVEL_LIST, "", "Console", "ConsoleId"),
    TRGV(TriggerVolume.class, "trigger volume", Storage.LEVEL_LIST, "", "Trigger Volume", "TriggerVolumeId"),
    TURR(Turret.class, "turret", Storage.LEVEL_LIST, "", "Turret", "TurretId"),
    WEAP(PlacedWeapon.class, "placed weapon", Storage.LEVEL_LIST, "", "Weapon", ""),
    DOOR(Door.class, "door", Storage.LEVEL_LIST, "", "Door", "DoorId"),
    TRIG(LaserTripwire.class, "laser tripwire", Storage.LEVEL_LIST, "", "Trigger", "TriggerId"),
    AISA(CharacterSetupList.class, "character setup list", Storage.LINK_LIST),
    ONLV(LevelDefinition.class, "level", Storage.NAME_ONLY),
    ARENA(Arena.class, "arena", Storage.OWN, "arena"),
    PARTNER(SparringPartner.class, "sparring partner", Storage.OWN, "partner"),
    ONCP(ParticleTable.class, "particle table", Storage.PART),
    ONIA(ImpactTable.class, "impact table", Storage.PART),
    CBPM(BodyPartMaterials.class, "material table", Storage.PART),
    CBPI(BodyPartImpacts.class, "body impact table", Storage.PART),
    TRMA(BodyTextures.class, "texture table", Storage.PART),
    TRBS(BodySet.class, "body set", Storage.PART),
    TRSC(AimingScreens.class, "aiming screen list", Storage.PART),
    M3GM(Mesh.class, "mesh", Storage.PART),
    PNTA(MeshPoints.class, "vertex list", Storage.GEOMETRY),
    VCRA(MeshNormals.class, "normal list", Storage.GEOMETRY),
    TXCA(MeshTextureCoordinates.class, "texture coordinate list", Storage.GEOMETRY),
    IDXA(MeshIndices.class, "index list", Storage.GEOMETRY);

    /** How the name of every list of objects begins. */
    public static final String LIST_PREFIX = "BINACJBO";

    private static final Map<ProfileKind, Field> TABLES = new ConcurrentHashMap<>();
    private static final Map<String, ProfileKind> BY_TAG = new HashMap<>();
    private static final Map<Class<?>, ProfileKind> BY_MODEL = new HashMap<>();

    static {
        for (ProfileKind kind : values()) {
            BY_MODEL.putIfAbsent(kind.model, kind);
            if (!kind.isOwn()) {
                BY_TAG.put(kind.name(), kind);
            }
        }
    }

    /** Where and how the profiles of a kind are kept. */
    public enum Storage {
        /** A file of its own, with a fixed layout. */
        INSTANCE,
        /** An instance that lists other resources, so that an index keeps its links. */
        LINK_LIST,
        /** An object in a list that all levels share. */
        GLOBAL_LIST,
        /** An object in a list that belongs to one level. */
        LEVEL_LIST,
        /** A file of its own, made of named sections. aiprof reads only what the AI needs of it. */
        SECTIONS,
        /** An instance of which only the first field is read. */
        NAME_ONLY,
        /** One of aiprof's own formats, which neither OniSplit nor the game reads. */
        OWN,
        /** An instance that matters only inside a class or a weapon. */
        PART,
        /** A part that holds the numbers of a mesh. */
        GEOMETRY
    }

    private final Class<? extends Profile> model;
    private final String noun;
    private final Storage storage;
    private final String commandWord;
    private final String collectionName;
    private final String idField;

    ProfileKind(Class<? extends Profile> model, String noun, Storage storage) {
        this(model, noun, storage, "");
    }

    ProfileKind(Class<? extends Profile> model, String noun, Storage storage, String commandWord) {
        this(model, noun, storage, commandWord, "", "");
    }

    ProfileKind(
            Class<? extends Profile> model,
            String noun,
            Storage storage,
            String commandWord,
            String list,
            String idField) {
        this.model = model;
        this.noun = noun;
        this.storage = storage;
        this.commandWord = commandWord;
        this.collectionName = list.isEmpty() ? "" : LIST_PREFIX + list;
        this.idField = idField;
    }

    public static List<ProfileKind> where(Predicate<ProfileKind> test) {
        return Stream.of(values()).filter(test).toList();
    }

    public static Optional<ProfileKind> tagged(String tag) {
        return Optional.ofNullable(BY_TAG.get(tag));
    }

    /** The kind indicated by a resource's full name; empty if aiprof does not read such resources. */
    public static Optional<ProfileKind> ofResource(String name) {
        for (ProfileKind kind : values()) {
            if (kind.isObject()
                    ? name.equals(kind.collectionName())
                    : !kind.isPart() && !kind.isOwn() && name.startsWith(kind.prefix())) {
                return Optional.of(kind);
            }
        }
        return Optional.empty();
    }

    public static ProfileKind of(Class<? extends Profile> model) {
        return Objects.requireNonNull(BY_MODEL.get(model));
    }

    public Class<? extends Profile> model() {
        return model;
    }

    /** The noun that modders use for this kind. */
    public String noun() {
        return noun;
    }

    /** The root of its field table, built on first use. */
    public Field table() {
        return TABLES.computeIfAbsent(
                this,
                kind -> kind.isObject()
                        ? FieldTableBuilder.ofObject(kind.name(), ObjectHeader.class, kind.model)
                        : FieldTableBuilder.of(kind.model));
    }

    public Storage storage() {
        return storage;
    }

    /** The word after {@code aiprof new}; empty if that command cannot start one. */
    public String commandWord() {
        return commandWord;
    }

    /** The tag of the number by which others refer to an object; empty if it has none. */
    public String idField() {
        return idField;
    }

    /** Whether it is kept with others in a collection, instead of in a file of its own. */
    public boolean isObject() {
        return storage == Storage.GLOBAL_LIST || isPerLevel();
    }

    public boolean isPerLevel() {
        return storage == Storage.LEVEL_LIST;
    }

    /** Whether it has a list of events. */
    public boolean hasEvents() {
        return this == CONS || this == DOOR || this == TRIG;
    }

    /** Whether it describes a level, and is no part of any fighter. */
    public boolean isLevelContent() {
        return model.getPackageName().equals(PatrolPath.class.getPackageName());
    }

    /** Whether all of it is modelled, so that it can be exported and compiled. */
    public boolean isWhole() {
        return this != TRAM && storage != Storage.NAME_ONLY;
    }

    /** Whether enough of it is read to follow or write a patch. */
    public boolean isPatchable() {
        return storage != Storage.NAME_ONLY;
    }

    public boolean hasSections() {
        return storage == Storage.SECTIONS;
    }

    /** Whether it is an instance with a fixed layout, which a link can lead to by its id. */
    public boolean isInstance() {
        return !isObject() && !isOwn() && !hasSections();
    }

    /** Whether it is one of aiprof's own formats, which neither OniSplit nor the game reads. */
    public boolean isOwn() {
        return storage == Storage.OWN;
    }

    /** Whether it matters only as a part of a class or a weapon. */
    public boolean isPart() {
        return storage == Storage.PART || storage == Storage.GEOMETRY;
    }

    /** The prefix of this kind's resource names. */
    public String prefix() {
        if (isOwn()) {
            return name().toLowerCase(Locale.ROOT) + ":";
        }
        if (isObject()) {
            return LIST_PREFIX;
        }
        return this == PAR3 ? "BINA3RAP" : name();
    }

    /** The resource that the game loads objects of this kind from; empty for other kinds. */
    public String collectionName() {
        return collectionName;
    }

    /** A name with this kind's prefix, which OniSplit adds where it is missing. */
    public String resourceName(String name) {
        return name.startsWith(prefix()) ? name : prefix() + name;
    }
}
