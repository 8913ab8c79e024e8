fn main() {
    magician::perform();
}
