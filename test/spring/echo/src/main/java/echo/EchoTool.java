package echo;

import ai.confiqure.Confiqure;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** FLOW: each operation returns what Jackson bound, so that a test can compare it with what was sent. */
@Confiqure.Tool
@RestController
public class EchoTool {
    @PostMapping("/primitives")
    public Scalars.Primitives primitives(@RequestBody Scalars.Primitives value) {
        return value;
    }

    @PostMapping("/numbers")
    public Scalars.Numbers numbers(@RequestBody Scalars.Numbers value) {
        return value;
    }

    @PostMapping("/texts")
    public Scalars.Texts texts(@RequestBody Scalars.Texts value) {
        return value;
    }

    @PostMapping("/dates")
    public Scalars.Dates dates(@RequestBody Scalars.Dates value) {
        return value;
    }

    @PostMapping("/times")
    public Scalars.Times times(@RequestBody Scalars.Times value) {
        return value;
    }

    @PostMapping("/spans")
    public Scalars.Spans spans(@RequestBody Scalars.Spans value) {
        return value;
    }

    @PostMapping("/choices")
    public Scalars.Choices choices(@RequestBody Scalars.Choices value) {
        return value;
    }

    @PostMapping("/lists")
    public Containers.Lists lists(@RequestBody Containers.Lists value) {
        return value;
    }

    @PostMapping("/maps")
    public Containers.Maps maps(@RequestBody Containers.Maps value) {
        return value;
    }

    @PostMapping("/anything")
    public Containers.Anything anything(@RequestBody Containers.Anything value) {
        return value;
    }

    @PostMapping("/tree")
    public Containers.Tree tree(@RequestBody Containers.Tree value) {
        return value;
    }

    @PostMapping("/renamed")
    public Beans.Renamed renamed(@RequestBody Beans.Renamed value) {
        return value;
    }

    @PostMapping("/snakeCased")
    public Beans.SnakeCased snakeCased(@RequestBody Beans.SnakeCased value) {
        return value;
    }

    @PostMapping("/lombok")
    public Beans.Generated lombok(@RequestBody Beans.Generated value) {
        return value;
    }

    @PostMapping("/inherited")
    public Beans.Child inherited(@RequestBody Beans.Child value) {
        return value;
    }

    @PostMapping("/payments")
    public Beans.Payments payments(@RequestBody Beans.Payments value) {
        return value;
    }

    @PostMapping("/generic")
    public ResponseEntity<Containers.Box<List<Long>>> generic(@RequestBody Containers.Box<List<Long>> value) {
        return ResponseEntity.ok(value);
    }

    @PostMapping("/later")
    public CompletableFuture<Containers.Box<LocalDate>> later(@RequestBody Containers.Box<LocalDate> value) {
        return CompletableFuture.completedFuture(value);
    }
}
