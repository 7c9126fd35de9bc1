// Modules that the build transforms.

declare module '*.css' {
    const text: string;
    export default text;
}
