// Each function runs in the browser, and loads a file as a game would.

export async function phaser(file, width, height, tileset = "undercroft", image) {
  const Phaser = await import("phaser");
  return new Promise((resolve) => {
    function preload() {
      this.load.tilemapTiledJSON("level", file);
      this.load.image("tiles", image ?? file.replace(/tmj$/, "tileset.png"));
    }
    function create() {
      const map = this.make.tilemap({ key: "level" });
      const tiles = map.addTilesetImage(tileset, "tiles");
      const terrain = map.createLayer("terrain", tiles).setCollisionByProperty({ collides: true });
      if (map.getLayer("ground")) map.createLayer("ground", tiles);
      map.createLayer("fixtures", tiles);
      this.game.events.once("postrender", () => {
        resolve({
          png: this.game.canvas.toDataURL(),
          collides: terrain.layer.data.map((row) => row.map((tile) => tile.collides)),
          objects: map.objects.flatMap((layer) => layer.objects),
        });
        this.game.destroy(true);
      });
    }
    const quiet = { banner: false, audio: { noAudio: true } };
    new Phaser.Game({ type: Phaser.CANVAS, width, height, scene: { preload, create }, ...quiet });
  });
}

export async function excalibur(file) {
  const { LdtkResource } = await import("excalibur-ldtk");
  const project = new LdtkResource(file, { strict: true });
  await project.load();
  return {
    cells: project.getIntGridLayers()[0].ldtkLayer.intGridCsv,
    entities: project.getEntityLayers()[0].ldtkLayer.entityInstances,
    actors: project.getEntityLayers()[0].entities.length,
  };
}

/** Looks straight down at 4 pixels a metre, with the floor red, walls blue, doors green and the rest yellow. */
export async function three(file, width, depth) {
  const THREE = await import("three");
  const { GLTFLoader } = await import("three/addons/loaders/GLTFLoader.js");
  const { scene } = await new GLTFLoader().loadAsync(file);
  const colors = { floor: 0xff0000, walls: 0x0000ff };
  for (const node of scene.children.filter((each) => each.isMesh)) {
    const color = colors[node.name] ?? (node.userData.type === "door" ? 0x00ff00 : 0xffff00);
    node.material = new THREE.MeshBasicMaterial({ color });
  }
  const camera = new THREE.OrthographicCamera(0, width, 0, -depth, 1, 100);
  camera.position.y = 50;
  camera.rotation.x = -Math.PI / 2;
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(4 * width, 4 * depth);
  renderer.render(scene, camera);
  return {
    png: renderer.domElement.toDataURL(),
    nodes: scene.children.map(({ name, position, userData }) => ({
      name,
      position: position.toArray(),
      userData,
    })),
  };
}

export async function svg(file) {
  const source = await (await fetch(file)).text();
  const parsed = new DOMParser().parseFromString(source, "image/svg+xml");
  const texts = (selector) => [...parsed.querySelectorAll(selector)].map((at) => at.textContent);
  const image = Object.assign(new Image(), { src: file });
  await image.decode();
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0);
  return { png: canvas.toDataURL(), titles: texts("title"), numbers: texts(".room text") };
}
