package aiprof.model.profile;

import aiprof.model.field.AiprofFormatProfile;
import aiprof.model.field.Field;
import aiprof.model.field.FieldTable;
import aiprof.model.field.Profile;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.arena.Arena;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.character.CharacterVariant;
import aiprof.model.profile.character.VariantList;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.embedded.AimingScreens;
import aiprof.model.profile.embedded.BodyImpacts;
import aiprof.model.profile.embedded.BodyMaterials;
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
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.particle.ParticleClass;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.profile.weapon.WeaponClass;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The profile kinds that aiprof has a field table for, named by their tags. */
public enum ProfileKind {
    ONCC(CharacterClass.class, "character class"),
    ONWC(WeaponClass.class, "weapon"),
    CMBT(CombatProfile.class, "combat profile"),
    MELE(MeleeProfile.class, "melee profile"),
    CHAR(CharacterSpawn.class, "character"),
    ONCV(CharacterVariant.class, "variant"),
    ONVL(VariantList.class, "variant list"),
    TRAC(AnimationSet.class, "animation set"),
    TRAM(Animation.class, "animation"),
    PAR3(ParticleClass.class, "particle"),
    ARENA(Arena.class, "arena"),
    PARTNER(SparringPartner.class, "sparring partner"),
    ONCP(ParticleTable.class, "particle table"),
    ONIA(ImpactTable.class, "impact table"),
    CBPM(BodyMaterials.class, "material table"),
    CBPI(BodyImpacts.class, "body impact table"),
    TRMA(BodyTextures.class, "texture table"),
    TRBS(BodySet.class, "body set"),
    TRSC(AimingScreens.class, "aiming screen list"),
    M3GM(Mesh.class, "mesh"),
    PNTA(MeshPoints.class, "vertex list"),
    VCRA(MeshNormals.class, "normal list"),
    TXCA(MeshTextureCoordinates.class, "texture coordinate list"),
    IDXA(MeshIndices.class, "index list");

    private static final Map<ProfileKind, Field> TABLES = new ConcurrentHashMap<>();

    private final Class<? extends Profile> model;
    private final String noun;

    ProfileKind(Class<? extends Profile> model, String noun) {
        this.model = model;
        this.noun = noun;
    }

    public static Optional<ProfileKind> tagged(String tag) {
        for (ProfileKind kind : values()) {
            if (kind.name().equals(tag) && !kind.isOwn()) {
                return Optional.of(kind);
            }
        }
        return Optional.empty();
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
        for (ProfileKind kind : values()) {
            if (kind.model == model) {
                return kind;
            }
        }
        throw new IllegalArgumentException(model.getName());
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
                kind -> isObject() ? FieldTable.ofObject(name(), ObjectHeader.class, model) : FieldTable.of(model));
    }

    /** Whether it is kept with others in a collection, instead of in a file of its own. */
    public boolean isObject() {
        return this == CMBT || this == MELE || this == CHAR;
    }

    /** Whether it is an instance with a fixed layout, which a link can lead to by its id. */
    public boolean isInstance() {
        return !isObject() && !isOwn() && this != TRAM && this != PAR3;
    }

    /** Whether it is one of aiprof's own formats, which neither OniSplit nor the game reads. */
    public boolean isOwn() {
        return AiprofFormatProfile.class.isAssignableFrom(model);
    }

    /** Whether it matters only as a part of a class or a weapon. */
    public boolean isPart() {
        return compareTo(ONCP) >= 0;
    }

    /** The prefix of this kind's resource names. */
    public String prefix() {
        if (isOwn()) {
            return name().toLowerCase(Locale.ROOT) + ":";
        }
        if (isObject()) {
            return "BINACJBO";
        }
        return this == PAR3 ? "BINA3RAP" : name();
    }

    /** The resource that the game loads objects of this kind from; empty for other kinds. */
    public String collectionName() {
        return switch (this) {
            case CMBT -> "BINACJBOCombat";
            case MELE -> "BINACJBOMelee Profile";
            case CHAR -> "BINACJBOCharacter";
            default -> "";
        };
    }

    /** A name with this kind's prefix, which OniSplit adds where it is missing. */
    public String resourceName(String name) {
        return name.startsWith(prefix()) ? name : prefix() + name;
    }
}
