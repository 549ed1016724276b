package aiprof.model.field;

import java.util.List;

/** Supplies the elements that a list may hold. An implementation needs a public constructor without parameters. */
public interface Items {
    List<Field.Builder> declare();
}
