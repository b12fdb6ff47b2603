// The form in which a card is added or changed.

class CardForm {
  constructor() {
    this.dialog = /** @type {HTMLDialogElement} */ (byID("form"));
    this.kind = /** @type {HTMLSelectElement} */ (byID("form-kind"));
    /** @type {{field: string, was: string, input: HTMLInputElement}[]} */
    this.entries = [];
    /** @type {() => Promise<boolean>} */
    this.submit = async () => true;
    byID("form-cancel").addEventListener("click", () => this.dialog.close());
    this.dialog.addEventListener("close", () => page.view.container.focus());
    // The page's own keys are not for here.
    this.dialog.addEventListener("keydown", (event) => event.stopPropagation());
    this.dialog.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (await this.submit()) this.dialog.close();
      else byID("form-refusal").textContent = byID("message").textContent;
    });
  }

  /**
   * @param {string} title
   * @param {Entry | undefined} node The one to change, if none is added.
   * @param {(details: Record<string, string>) => Promise<boolean>} send
   */
  open(title, node, send) {
    const fields = [["name", node?.name], ["title", node?.title]]
      .concat(data.fields.map(({ heading }, index) => [heading, node?.values[index]]));
    this.entries = fields.map(([field = "", was = ""]) => ({
      field, was, input: Object.assign(element("input", ""), { value: was, autocomplete: "off" }),
    }));
    const [otherField, otherValue] = ["form-field", "form-value"]
      .map((id) => /** @type {HTMLInputElement} */ (byID(id)));
    otherField.value = "";
    otherValue.value = "";
    this.submit = async () => {
      const settings = this.entries.filter(({ was, input }) => input.value !== was)
        .map(({ field, input }) => [field, input.value]);
      if (otherField.value) settings.push([otherField.value, otherValue.value]);
      if (node && settings.length === 0) return true;
      return send(node ? CardForm.numbered(settings) : this.newcomer(settings));
    };
    byID("form-title").textContent = title;
    byID("form-refusal").textContent = "";
    byID("form-kinds").hidden = Boolean(node);
    byID("form-fields").replaceChildren(...this.entries.map(({ field, input }) => element("label", "", field, input)));
    this.dialog.showModal();
    this.entries[0].input.select();
    this.entries[0].input.focus();
  }

  /**
   * A vacancy goes by its title.
   * @param {string[][]} settings
   */
  newcomer(settings) {
    const kind = this.kind.value;
    const naming = settings.find(([field]) => field === "title" && kind === "vacancy")
      || settings.find(([field]) => field === "name");
    const rest = settings.filter((setting) => setting !== naming && setting[0] !== "name");
    return { kind, name: naming ? naming[1] : "", ...CardForm.numbered(rest) };
  }

  /** @param {string[][]} settings @returns {Record<string, string>} */
  static numbered(settings) {
    const pairs = settings.flatMap(([field, value], index) => [[`field${index}`, field], [`value${index}`, value]]);
    return Object.fromEntries(pairs);
  }
}
