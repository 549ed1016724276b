package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;

/** The graphics setting at which a particle is left out. */
public enum DetailLevel implements CodedEnum {
    Never(0),
    Medium(1),
    Low(3);

    private final long code;

    DetailLevel(long code) {
        this.code = code;
    }

    @Override
    public long code() {
        return code;
    }
}
